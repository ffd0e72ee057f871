// Entering a battle's scene, following its journal entry, and finishing what was left half done.
import { isRefusal } from '../../engine/refusal.ts';
import { msg } from '../../text/text.ts';
import { notifyOfTurn } from '../api/announcing.ts';
import { current } from '../canvas/current.ts';
import { refreshDirectory } from '../canvas/controls.ts';
import { FreeAttack } from '../free-play/attack.ts';
import { forgetPacks } from '../free-play/loose.ts';
import { warn } from '../language/text.ts';
import { MODULE } from '../names.ts';
import { UnitBrowser } from '../windows/unit-browser.ts';
import { claimAuthority, isAuthority } from './authority-window.ts';
import { battlesInView, reloadFor, reloadIfInDoubt } from './connection.ts';
import { Screen } from './screen.ts';
import { sessionOf } from './session.ts';
import { StoredBattle } from './store.ts';

let canvasCode: typeof import('../canvas/show-battle.ts') | undefined;
let hideBattle: (() => void) | undefined;

export function leaveBattle(): void {
  hideBattle?.();
  hideBattle = current.isLoading = undefined;
  FreeAttack.dismiss();
}

function refreshTokens(): void {
  for (const token of canvas.tokens?.placeables ?? []) token.refresh();
}

const isViewed = ({ id }: JournalEntry.Implementation): boolean =>
  canvas.scene?.getFlag(MODULE, 'battle') === id;

/** The battle's tokens are hidden meanwhile, since only that code knows which this user may see. */
async function loadCanvasCode(): Promise<void> {
  current.isLoading = true;
  refreshTokens();
  try {
    canvasCode = await import('../canvas/show-battle.ts');
  } catch (error) {
    console.warn('Sandtable:', error);
    warn(msg('library.not-loaded'));
    return;
  }
  // The scene may have been left meanwhile.
  if (current.isLoading as boolean | undefined) enterBattle();
}

export function enterBattle(): void {
  leaveBattle();
  const { scene, stage } = canvas;
  const stored = StoredBattle.find(scene?.getFlag(MODULE, 'battle'));
  if (stored && isRefusal(stored)) warn(stored.text);
  else if (scene && stage && stored) {
    if (canvasCode) hideBattle = canvasCode.showBattle(Screen.at(stored), scene, stage);
    else void loadCanvasCode();
  }
  UnitBrowser.redraw();
}

/** What is changed or deleted by hand is put back, for as long as the battle has a scene. */
export function resume(battle: string | undefined): void {
  const stored = StoredBattle.readable(battle);
  if (stored && isAuthority() && stored.scenes.length > 0) void sessionOf(stored).resume();
}

/** After a change of who is connected, or of what they may do. The GM may be viewing another scene than the players. */
export function refreshAll(): void {
  for (const stored of battlesInView()) {
    Screen.at(stored).refresh();
    notifyOfTurn(Screen.at(stored));
    resume(stored.id);
  }
}

export function takeOver(): void {
  claimAuthority();
  refreshAll();
}

export function followJournal(journal: JournalEntry.Implementation, changes: object, own: boolean) {
  const known = StoredBattle.known(journal);
  const before = known?.battle.stateNumber;
  const stored = StoredBattle.find(journal.id);
  if (stored !== known) Screen.close(known);
  if (!stored) {
    forgetPacks();
    return;
  }
  const viewed = isViewed(journal);
  if (isRefusal(stored)) {
    if (!reloadIfInDoubt() && viewed) enterBattle();
    return;
  }
  // Each write is one entry, so more means that this client missed some, and their tokens' moves too.
  if (before !== undefined && stored.battle.stateNumber > before + 1 && viewed) reloadFor(stored);
  const isEntered = current.isLoading ?? current.field?.screen.stored === stored;
  if (viewed && canvas.ready && !isEntered) enterBattle();
  const reseated = foundry.utils.hasProperty(changes, `flags.${MODULE}.seats`);
  // A GM who has just lost the authority may still land one write.
  if (!own || reseated) resume(stored.id);
  const screen = Screen.at(stored);
  if (!reseated) void screen.follow();
  else {
    screen.refresh();
    notifyOfTurn(screen);
    refreshDirectory();
  }
}

export function loseJournal(journal: JournalEntry.Implementation): void {
  forgetPacks();
  Screen.close(StoredBattle.known(journal));
  const { field, isLoading } = current;
  if (isLoading ? !isViewed(journal) : field?.screen.stored.journal !== journal) return;
  leaveBattle();
  refreshTokens();
  warn(msg('foundry.battle-deleted'));
}
