import pytest

from engine.storage.pasted import as_typed, read_names

THREE = ["Ana", "Ben", "Cy"]


@pytest.mark.parametrize(
    "pasted",
    [
        "1. Ana\n2) Ben\n- Cy",
        "1.Ana\r\n(2) Ben\r\n\r\n3 - Cy\r\n4.\r\n",
        "1 Ana\n2 Ben\n3 Cy",
        "1. Ana 2. Ben 3. Cy",
        "1.\tAna\n2.\tBen\n3.\tCy",
        "•\tAna\n•\tBen\n•\tCy",
        "* Ana\n• Ben\n- [x] Cy",
        "1️⃣ Ana\n② Ben\n✅ Cy",
        "1. \u2060Ana\n2. \u2060Ben\n3. \u2060Cy",
        '"Ana","Ben","Cy"',
        "“Ana”, “Ben” and “Cy”",
        "'Ana', 'Ben', 'Cy'",
        "Ana; Ben; Cy;",
        "Ana, Ben and Cy",
        "Ana, Ben, and Cy.",
        "Ana, Ben y Cy!",
        "Ana, Ben & Cy",
        "Ana, Ben 그리고 Cy",
        "Ana、Ben，Cy",
        "Ana / Ben / Cy",
        "@Ana @Ben @Cy",
        "\ufeffAna\tBen\tCy\r\n",
        "Ana, Ben,\nCy",
        "Ana,\nBen,\nCy",
        "Players: Ana, Ben and Cy",
        "Who is in on Friday?\n1. Ana\n2. Ben\n3. Cy",
        "참석자:\nAna\nBen\nCy",
        "Name\nAna\nBen\nCy",
        "Ana\t31\nBen\t28\nCy\t",
        "Ana\tGarcía\nBen\tOkri\nCy\tLee",
        "Name,Share\nAna,12.50\nBen,4.00\nCy,3.25\nTotal,19.75",
        "Ana,García\nBen,Okri\nCy,Lee",
        "Ana, ana@example.org\nBen, ben@example.org\nCy, cy@example.org",
        "Name\tPaid\r\nAna\tyes\r\n\t\r\nBen\tno\r\nCy\r\n",
        "Game night\t\t\n\nNo.\tNombre\tTrae\n1\tAna\tpan\n2\tBen\tvino\n3\tCy\t",
        "타임스탬프\t이름\n2026. 3. 14 오후 8:30\tAna\n2026. 3. 14 오후 8:31\tBen\n2026. 3. 14 오후 8:32\tCy",
        'sep=;\n"Name";"Note"\n"Ana";"late,\nmaybe"\n"Ben";""\n"Cy";""',
        "| Name | Wins |\n| --- | --- |\n| Ana | 1 |\n| Ben | 0 |\n| Cy | 2 |",
        "[20:14, 14/3/2026] Ana: me, please\n[20:15, 14/3/2026] Ben: +1\nand chips\n[20:15, 14/3/2026] Cy: ok",
        "[Ana] [오후 8:14] 저요\n[Ben] [오후 8:15] 저도\n[Ana] [오후 8:15] 좋아요\n[Cy] [오후 8:16] 갑니다",
    ],
)
def test_a_list_reads_as_its_names(pasted):
    assert read_names(pasted).names == THREE


@pytest.mark.parametrize(
    "name",
    ["Ortega y Gasset", "R&D", "Ana B.", "J.J.", "50 Cent", "7", "2.0", "Mary-Jo", "O'Neil", "-_-", "Name", "\u3164"],
)
def test_one_name_stays_as_typed(name):
    assert read_names(name) == ([name], False)


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ana María,Bo\r\n\r\nCy\t민준，", ["Ana María", "Bo", "Cy", "민준"]),
        ("Ana, Ben\nCy, Di", ["Ana", "Ben", "Cy", "Di"]),
        ("Ana, Ben, Sam Jr.", ["Ana", "Ben", "Sam Jr."]),
        ("Ana, Sandy, Andy and Ben K.", ["Ana", "Sandy", "Andy", "Ben K."]),
        ('"García, Ana", "Tom and Jerry"', ["García, Ana", "Tom and Jerry"]),
        ("Player 1\nPlayer 2", ["Player 1", "Player 2"]),
        ("1, 2, 3", ["1", "2", "3"]),
        (" \n,", []),
    ],
)
def test_nothing_that_could_be_a_name_is_cut(pasted, names):
    assert read_names(pasted) == (names, False)


@pytest.mark.parametrize(
    ("pasted", "left_out"), [("Name\nAna", True), ("Ana\t1\nBen\t2", True), ("1.\tAna\n2.\tBen", False)]
)
def test_it_says_whether_anything_was_left_out(pasted, left_out):
    assert read_names(pasted).left_out == left_out


def test_a_table_whose_column_of_names_is_empty_gives_nobody():
    assert read_names("Name,Paid\n,yes\n,no").names == []


def test_names_that_go_back_into_the_field_read_the_same_again():
    names = ["García, Ana", "Ben", "Tom and Jerry"]

    assert read_names(as_typed(names)).names == names
