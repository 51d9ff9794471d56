from support.ssh import arrive, serving, the_room


async def test_guests_draft_and_a_dropped_line_loses_no_pick():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("Open a table: grave robbing", "Waiting for the others")
        await blue.choose("Join: ", "At the table")
        await red.choose("Start ", "pick 1 of 8")
        guests, table = [red, blue], the_room(server).table
        for number in range(1, 9):
            if number == 4:
                dig = table.sight(0).view.turn.dig
                await red.drop()
                guests[0] = await arrive(server, password=red.code, sees="pick 4 of 8")
                assert guests[0].app.screen.sight.view.turn.dig == dig
            await guests[table.asked].until(f"rob a grave pick {number} of 8")
            await guests[table.asked].press("\r")
        await blue.until("round 1")
        assert [len(deck.card_ids) for deck in table.sight(0).view.setup.decks] == [40, 40]


async def test_each_pick_has_the_clocks_whole_time():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("Open a table: duel", "Waiting for the others")
        for term in ("Clock", "Grave robbing"):
            await red.choose(term, lambda: True)
        await blue.choose("Join: ", "At the table")
        await red.choose("Start ", "pick 1 of 8")
        table, clock = the_room(server).table, the_room(server).clock
        slow = table.asked
        clock._run_out(clock._running[0])
        assert clock.timeouts[slow] == 1
        while table.asked != slow:
            table.play(table.asked, table.sight(table.asked).prompt.default)
        assert clock._left[clock._running[0]] == table.terms.clock
