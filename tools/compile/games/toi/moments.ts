/** The words of play that are no row's id: decisions, questions and answers. */
export const MOMENTS = `
  setup build-squads deploy action-turn activation op-fire losses ambush retreat take-ground aim
  spend-command choose-deck place-op-fire transfers

  play card unit units action step then via hex fire support target casualties bid figure figures
  tokens carrier enter patient escort weapon deck from to exchange when

  pass place default build transfer done aboard move end board disembark assault cut-wire leave
  enter-entrenchment enter-pillbox enter-bunker enter-cave leave-cave cave-assault tunnel stop go-on
  hold dig lay-smoke heal reveal normal suppressive yes no all nothing ask always never
`
  .trim()
  .split(/\s+/);
