"""Python's CSV reader, like Excel's, takes a quote in the middle of a cell for plain text."""

import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tutorial.spreadsheet import to_csv


def cells(text, delimiter):
    return [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]


@pytest.mark.parametrize("split_on", [",", ";", "\t"])
@pytest.mark.parametrize("written_with", [",", ";"])
@given(texts=st.lists(st.text(',;\t\r\n\0 "=+-@a', max_size=8), max_size=3))
@example(texts=["ok;=1+1;", "ok,=1+1,", "ok\t=1+1"])
@example(texts=['ok;"=1+1";', "ok\n=1+1"])
def test_no_cell_is_a_formula_whatever_the_spreadsheet_splits_on(written_with, split_on, texts):
    for cell in cells(to_csv([["Lynx", *texts], texts], written_with), split_on):
        assert not cell.lstrip().startswith(("=", "+", "-", "@"))


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_numbers_and_ordinary_sentences_are_left_alone(delimiter):
    sentence = 'Да, "хорошо"; 2+2=4\nwell-made, a@b.example'
    assert cells(to_csv([[-118, sentence]], delimiter), delimiter) == ["-118", sentence]
