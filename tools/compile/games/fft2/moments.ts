/** The words of play that are no row's id: decisions, questions and answers. */
export const MOMENTS = `
  setup muster deploy place-barrages movement scoot fire pivot land

  play battery with shell sheaf hex unit units action gear facing via target weapon then shots
  support axis who passengers nation year troops formation templates

  mission decoy done stand at-will let-pass hold cease cancel some all place default time-out
  discharge converged dispersed turn command drop-off push pick-up stay forward reverse strategic
  travel n ne e se s sw w nw gun second-gun small-arms missile law maw one line abreast he
  smoke incendiary-smoke multi-spectral-smoke
`
  .trim()
  .split(/\s+/);
