"""The GIL and Ctrl-C. Nothing here is timed: a fault makes a test hang until pytest ends it."""

import signal
import sys
import sysconfig
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import Game

EVERY_DEAL = f"0..{2**64 - 1}"
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))

DEALT = Game.deal(3)
DEALT.play("deal")

SEARCHES: dict[str, Callable[..., object]] = {
    "solve": scorpion.solve,
    "shortest": scorpion.shortest,
    "hint": lambda _, **options: scorpion.hint(Game.deal(3), **options),
    "rank_moves": scorpion.rank_moves,
    "finish": scorpion.finish,
    "review": scorpion.review,
    "fair_review": scorpion.fair_review,
    "marks": scorpion.marks,
    "mark_move": lambda _, **options: scorpion.mark_move(DEALT, 1, **options),
    "grade": scorpion.grade,
    "caution": lambda _, **options: scorpion.caution(Game.deal(3), "deal", **options),
    "next_winnable": lambda _, **options: scorpion.next_winnable(1, **options),
    "pick": lambda _, **options: scorpion.pick(1, **options),
    "daily": lambda _, **options: scorpion.daily("2027-01-01", **options),
    "survey": lambda _, **options: scorpion.survey(range(100), **options),
}


@pytest.fixture
def meanwhile():
    """Starts a thread that can act only once the test's own thread gives up the GIL by itself."""
    if FREE_THREADED:
        pytest.skip("there is no GIL to give up")
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    threads = []

    def start(action):
        gate = threading.Lock()
        gate.acquire()
        thread = threading.Thread(target=lambda: gate.acquire() and action())
        threads.append(thread)
        thread.start()
        gate.release()

    yield start
    sys.setswitchinterval(interval)
    for thread in threads:
        thread.join()


@pytest.fixture
def press_ctrl_c():
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda: signal.raise_signal(signal.SIGINT)
    signal.signal(signal.SIGINT, handler)


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_lets_other_threads_run(name, ending, meanwhile):
    done: list[bool] = []
    meanwhile(lambda: done.append(True))
    assert not done
    while not done:
        SEARCHES[name](Game(ending.position))


@pytest.mark.parametrize("name", SEARCHES)
def test_a_search_passes_on_what_was_raised_while_it_ran(name, ending):
    with pytest.raises(ZeroDivisionError):
        SEARCHES[name](Game(ending.position), cancel=lambda: 1 / 0)


@pytest.mark.parametrize("deals", [EVERY_DEAL, range(2**64)], ids=["text", "range"])
def test_ctrl_c_stops_an_endless_search(deals, press_ctrl_c, meanwhile):
    meanwhile(press_ctrl_c)
    with pytest.raises(KeyboardInterrupt):
        scorpion.survey(deals)


def test_ctrl_c_reaches_another_threads_search_only_through_cancel(press_ctrl_c):
    stop, asked = threading.Event(), threading.Semaphore(0)

    def cancel():
        asked.release()
        return stop.is_set()

    with ThreadPoolExecutor() as pool:
        try:
            future = pool.submit(scorpion.survey, EVERY_DEAL, cancel=cancel)
            with pytest.raises(KeyboardInterrupt):
                press_ctrl_c()
            while asked.acquire(blocking=False):
                pass
            # The search asks again only if it goes on.
            asked.acquire()
            asked.acquire()
        finally:
            stop.set()
    with pytest.raises(scorpion.SearchError, match="cancelled"):
        future.result()


@pytest.mark.skipif(not FREE_THREADED, reason="this build always has a GIL")
def test_the_package_leaves_the_gil_off():
    assert not vars(sys)["_is_gil_enabled"]()


def test_threads_that_play_at_once_agree():
    start = threading.Barrier(4)

    def play(_):
        start.wait()
        seen = []
        for deal in range(50):
            game = Game.deal(deal, "wasp")
            while len(game.moves) < 20 and (moves := game.legal_moves()):
                seen.append((moves, game.play(moves[0]), game.status))
        return seen

    with ThreadPoolExecutor(start.parties) as pool:
        first, *others = pool.map(play, range(start.parties))
    assert first
    assert all(other == first for other in others)


def test_a_search_in_another_thread_can_be_cancelled():
    started, stop = threading.Event(), threading.Event()

    def cancel():
        answer = stop.is_set()
        started.set()
        return answer

    with ThreadPoolExecutor() as pool:
        future = pool.submit(scorpion.survey, EVERY_DEAL, cancel=cancel)
        started.wait()
        stop.set()
        with pytest.raises(scorpion.SearchError) as raised:
            future.result()
    assert raised.value.code == "cancelled"


def test_a_game_can_be_played_while_it_is_searched(game):
    expected = scorpion.solve(game)
    assert scorpion.solve(game, cancel=lambda: not (game.moves or game.play("deal"))) == expected
    assert len(game.moves) == 1


def test_threads_can_share_a_game():
    game = Game.deal(3)
    line = scorpion.solve(game).moves
    game.play_moves(line)
    with ThreadPoolExecutor(4) as pool:
        undone = list(pool.map(lambda _: game.undo(), line))
    assert all(undone)
    assert (game.moves, game.undone) == ((), line)
