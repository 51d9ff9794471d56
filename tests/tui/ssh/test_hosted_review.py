from kostlivec.rules.game import Concede
from support.ssh import arrive, serving, the_room


async def test_a_guest_reviews_a_duel_and_practises_without_touching_the_table():
    async with serving() as server:
        red, blue = await arrive(server, "Red"), await arrive(server, "Blue")
        await red.choose("Open a table: duel", "Waiting for the others")
        await blue.choose("Join: ", "Your deck")
        await blue.choose("Good neighbours", "At the table")
        await red.choose("Start ", "round 1")
        table = the_room(server).table
        table.play(0, Concede(0))
        await blue.choose("Review: ", "Turning point")
        await blue.press("g")
        await blue.until("practice")
        assert blue.app.screen.table is not table and blue.app.screen.seats == (1,)
        assert table.outcome.winner == 1
