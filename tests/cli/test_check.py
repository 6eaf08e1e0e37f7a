from tests.lab.commands import KUHN, LOWEST_BID, edited, run


def test_a_sound_game_passes():
    result = run("check", KUHN, "--effort", 0.05)
    assert result.status == 0
    assert result.out.startswith("Kuhn Poker passes.")


def test_a_leak_is_explained_with_its_field_and_a_record_that_replays(tmp_path):
    leaky = edited(LOWEST_BID, tmp_path, "Chose(seat, None)", "Chose(seat, move)")
    result = run("check", leaky)
    assert result.status == 1
    assert f"{leaky} fails the check (event-leak)" in result.out
    assert "events[0].bid is" in result.out
    record = tmp_path / "leak.toml"
    record.write_text(result.out[result.out.index("format =") :])
    assert run("replay", record, "--game", leaky, "--seat", 0).out.count("Chose: seat") == 1


def test_a_game_that_never_ends_is_named(tmp_path):
    endless = edited(LOWEST_BID, tmp_path, "state.rounds_left - 1", "1")
    result = run("check", endless, "--longest", 300)
    assert f"{endless} fails the check (endless)" in result.out
