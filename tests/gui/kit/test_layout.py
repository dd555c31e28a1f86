import pytest

from gui.kit.layout import FILL, Box
from gui.kit.theme import page_size

PAGE = Box(0, 0, 1000, 600)


def rects(boxes):
    return [box.getRect() for box in boxes]


def test_shares_divide_what_fixed_sizes_and_gaps_leave():
    assert rects(PAGE.columns(100, FILL, FILL * 3, gap=50)) == [
        (0, 0, 100, 600),
        (150, 0, 200, 600),
        (400, 0, 600, 600),
    ]


def test_fixed_sizes_that_do_not_fit_shrink_together():
    assert [box.height() for box in PAGE.rows(800, FILL, 400)] == [400, 0, 200]


def test_a_row_is_centred_and_a_column_begins_at_the_top():
    assert rects(PAGE.across(2, 100)) == [(400, 0, 100, 600), (500, 0, 100, 600)]
    assert rects(PAGE.down(2, 100)) == [(0, 0, 1000, 100), (0, 100, 1000, 100)]


@pytest.mark.parametrize("count", range(31))
def test_a_grid_holds_any_number_of_cells_apart_and_inside(count):
    cells = PAGE.grid(count, (200, 280), keep_shape=True)

    assert len(cells) == count
    assert all(PAGE.inset(-0.01).contains(cell) for cell in cells)
    assert all(cell.height() == pytest.approx(1.4 * cell.width()) for cell in cells)
    assert not any(a.inset(0.01).intersects(b) for index, a in enumerate(cells) for b in cells[:index])


@pytest.mark.parametrize(
    ("pixels", "units"),
    [
        ((1280, 720), (1280, 720)),
        ((3840, 2160), (1280, 720)),
        ((1024, 768), (1280, 960)),
        ((2560, 1080), (1707, 720)),
        ((5120, 1440), (1720, 720)),
        ((800, 1200), (1280, 960)),
    ],
)
def test_a_page_takes_the_shape_of_its_window_from_4_3_to_21_9(pixels, units):
    assert page_size(*pixels).toTuple() == units
