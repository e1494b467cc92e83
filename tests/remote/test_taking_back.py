def test_nothing_is_taken_back_until_the_other_allows_it(table, host, friend):
    hand = host.hand
    host.take_a_turn().do("take-back")
    host.post(seen=host.step, undo=1)
    host.post("/seat", do="allow", request=table.stored.remote.take_back.id)
    assert len(table.stored.moves) == 2
    assert friend.look().title == "A friend asks to take a move back"
    assert "seen something hidden" in friend.text("#question")
    assert "would go too" not in friend.text("#question")
    assert "Your friend has taken a move back." in friend.do("allow").text("#explanation")
    assert (host.look().hand, host.title, table.stored.moves) == (hand, "Your turn", ())


def test_the_question_says_when_one_s_own_move_would_go_too(table, host, friend):
    host.take_a_turn()
    friend.take_a_turn()
    host.look().do("take-back")
    assert "would go too" in friend.look().text("#question")
    friend.do("allow")
    assert table.stored.moves == ()


def test_after_a_no_the_move_stands_and_cannot_be_asked_for_again(table, host, friend):
    ask = host.take_a_turn().one("[data-action=take-back]")
    host.click(ask)
    friend.look().do("refuse")
    assert "your move stands" in host.click(ask).text("#explanation")
    assert not host.has("[data-action=take-back]")
    assert not friend.look().has("#question")
    assert len(table.stored.moves) == 2


def test_a_move_ends_the_request_and_a_late_yes_undoes_nothing(table, host, friend):
    host.take_a_turn().do("take-back")
    late_yes = friend.look().one("[data-action=allow]")
    friend.take_a_turn()
    friend.click(late_yes)
    assert "The game went on" in host.look().text("#explanation")
    host.do("take-back")
    friend.click(late_yes)
    assert len(table.stored.moves) == 4


def test_every_other_person_must_allow_it(three):
    host, second, third = three.friends
    host.press("done").do("take-back")
    yes = third.look().one("[data-action=allow]")
    assert "Not everybody" in second.look().do("allow").text("#explanation")
    assert three.stored.moves == ("done",)
    third.click(yes)
    assert three.stored.moves == ()


def test_alone_with_the_computer_nobody_is_asked(invite):
    table = invite()
    table.host.click("[value=gentle]").take_a_turn().do("take-back")
    assert table.stored.moves == ()
