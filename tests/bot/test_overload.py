"""When the bot turns people away because more work would get less done."""

import asyncio

import pytest

from bot.config import Config
from bot.services.fair_queue import FairQueue
from bot.ui.admission import Admission
from bot.ui.overload import Overload


@pytest.mark.parametrize(
    ("behind", "cpu_seconds", "overloaded"), [(True, 0.7, True), (True, 0.2, False), (False, 0.9, False)]
)
def test_overload_takes_late_pictures_and_a_busy_event_loop(behind, cpu_seconds, overloaded):
    now = cpu = 0
    overload = Overload(lambda: behind, lambda: now, lambda: cpu)
    now, cpu = 1, cpu_seconds
    assert overload.is_on() == overloaded
    now, cpu = 2, cpu + 0.1
    assert not overload.is_on()


def test_under_overload_only_those_being_served_are_let_in():
    overloaded = False
    admission = Admission(Config(), 0, lambda: 0, lambda: overloaded)
    with admission.handling(1):
        assert not admission.too_busy_for(2)
        overloaded = True
        assert admission.too_busy_for(2) and not admission.too_busy_for(1)


async def test_one_persons_many_pictures_count_as_one_person_waiting():
    queue = FairQueue(1, "pictures", most_each=4, most=200)

    async def draw(user_id, urgent):
        async with queue.turn(user_id, urgent=urgent):
            pass

    async with queue.turn(0):
        waiting = [asyncio.create_task(draw(1, each % 2 == 0)) for each in range(50)]
        waiting.append(asyncio.create_task(draw(2, True)))
        await asyncio.sleep(0)
        assert queue.people_waiting == 2
    await asyncio.gather(*waiting)
    assert queue.people_waiting == 0
