// A battle's file between Foundry and the hosted table, tested against a stand-in: see docs/stand-in.md.
import { expect, it } from 'vitest';
import { IS_STAND_IN } from '../stand-in/index.js';
import { setupFrom } from '../support/battles.js';
import { cellOf } from '../support/foundry.js';
import { Caller } from '../support/hosted.js';
import { openTable, openWorld } from '../support/hosts.js';
import { LibraryView } from '../support/library.js';
import { HostingCommand } from '../support/links.js';
import { HostLobby, tokenOf } from '../support/lobby.js';
import { SKIRMISH } from '../support/skirmish.js';

const advance = (unit, hex) => ({ unit, action: 'advance', hex });
const decide = ({ battle }, answers) => battle.decide(answers);

it.runIf(IS_STAND_IN)(
  'takes a running battle from Foundry to the hosted table, and back',
  async () => {
    const group = await openWorld(['Gina']);
    const [gm] = group.all;
    await group.stage(setupFrom({ ...SKIRMISH, head: 'rounds: 2\ntitle: Skirmish' }), {});
    expect(await group.run('Gina', decide, advance('scouts', 'B2'))).toEqual({ ok: true });
    const { name, text } = await gm.client.download(() => gm.tool('Export the battle'));
    const inFoundry = await gm.log();

    const table = await new HostingCommand().start();
    const host = await openTable({ url: table.url });
    const lobby = await HostLobby.open(host, table);
    await lobby.putFile('notes.json', '{}');
    await host.page.locator('.table-hosted .st-fault', { hasText: 'notes.json' }).waitFor();
    await lobby.putFile(name, text);
    const us = new Caller(table.url, tokenOf((await lobby.makeLinks()).us));
    await lobby.press('Done');
    const command = { type: 'decide', side: 'us', answers: advance('rifles', 'B1') };
    expect(await us.command(command)).toEqual({ ok: true });
    expect((await us.call('GET', '/api/seat/save')).status).toBe(403);

    await lobby.takeUmpiresSeat();
    expect(JSON.stringify((await us.get('/api/seat/room')).chat)).toContain('umpire-seated');
    const file = await host.download();
    const { log } = JSON.parse(file);
    expect(log.slice(0, inFoundry.length)).toEqual(inFoundry);
    expect(log[inFoundry.length].command).toEqual(command);

    const back = await openWorld(['Gina']);
    const [guest] = back.all;
    await guest.pick('.st-library >> text="Import"');
    await guest.page.waitForSelector('.st-import');
    const library = new LibraryView(guest.page);
    await library.choose({ [name]: file });
    await library.press('Open the battle');
    await guest.panel.waitFor();
    expect(await guest.log()).toEqual(log);
    expect((await guest.token('scouts')).cell).toEqual(cellOf('B2'));
    expect((await guest.token('rifles')).cell).toEqual(cellOf('B1'));
    expect(await back.run('Gina', decide, advance('picket', 'E1'))).toEqual({ ok: true });
  },
);
