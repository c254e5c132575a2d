"""Removing row and column labels, and the words that stand to the right of a picture's rows.

Labels are numbers or letters that count up or down along a side, as on a chessboard.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.formats.lines import TextLine, is_prose

_LABEL = r'"?(?i:row ?|r)?(?P<label>[0-9]{1,3}|[A-Za-z])"?'
_LEFT_LABEL = re.compile(rf"[\s,;]*+{_LABEL}(?:[:)]|\.(?= )|[,;\t]|(?= |$)|(?<=[0-9])(?![\w\"]))")
_RIGHT_LABEL = re.compile(rf"(?:[,;\s]|(?<=[.#])(?=[0-9])){_LABEL}[\s,;]*+$")

_REMARK = re.compile(r"(?:\S  |\t| (?:#|//|<-+) ?)\s*+\(?([^\W\d_])(?!\1)[^\W\d_]")
"""The start of a word, after two spaces, a tab, or a sign such as `//`."""

_REMARK_IN_TABLE = re.compile(r'(?i)(?<=[,;])"?(?!true|false|none|null|nan)[^\W\d_]{2}')
"""The start of a word in a field of CSV."""

_LONGEST_ROW = 2000
_FAR_FROM_NUMBERS = 10_000
"""Added to a letter's code, so that no letter seems to follow a number."""

_Run = dict[int, re.Match[str]]
"""The labels of rows that follow each other, by the index of each line."""


def without_labels(lines: list[TextLine], keep_letters: bool = False) -> list[TextLine]:
    """Return the lines without labels and remarks. A line of column labels becomes empty.

    With `keep_letters`, letters are taken for labels only if some other labels are numbers.
    """
    lines = _without_remarks(lines)
    unlabelled = _cut_labels(lines)
    if keep_letters and _digit_count(unlabelled) == _digit_count(lines):
        return lines
    return unlabelled


def _digit_count(lines: list[TextLine]) -> int:
    return sum(character.isdigit() for line in lines for character in line.text)


def _cut_labels(lines: list[TextLine]) -> list[TextLine]:
    """Cut the labels from both ends of the rows, and empty each line of column labels."""
    texts = [line.text for line in lines]
    for run in _counting_runs([_LEFT_LABEL.match(text) for text in texts]):
        width = max(label.end() for label in run.values())
        padded = all(_is_padded(label, width) for label in run.values())
        for index, label in run.items():
            start = width if padded else label.end()
            texts[index] = label.string[start:]
    for run in _counting_runs([_RIGHT_LABEL.search(text) for text in texts]):
        for index, label in run.items():
            texts[index] = label.string[: label.start()]
    return [
        TextLine(line.number, "" if _labels_columns(line.text) else text)
        for line, text in zip(lines, texts, strict=True)
    ]


def _is_padded(label: re.Match[str], width: int) -> bool:
    """Return whether blanks follow a label to past `width`, as where `9` lines up with `10`."""
    ends_field = label[0][-1] in ",;\t"
    return not ends_field and not label.string[label.end() : width + 1].strip()


def _without_remarks(lines: list[TextLine]) -> list[TextLine]:
    """Cut off the words after each row, which would otherwise pass for a title."""
    texts = [line.text for line in lines]
    return [
        TextLine(line.number, _without_remark(texts, index)) for index, line in enumerate(lines)
    ]


def _without_remark(texts: list[str], index: int) -> str:
    """Return one line without its words, if what is left has a mark of the rows near it."""
    text = texts[index]
    if in_table := _REMARK_IN_TABLE.search(text[:_LONGEST_ROW]):
        row = text[: in_table.start() - 1]
    elif remark := _REMARK.search(text[:_LONGEST_ROW]):
        row = text[: remark.start() + 1]
    else:
        return text
    marks = re.sub(r'[\s,;"]', "", row)
    if len(marks) < 3 or len(set(marks)) > 2 or is_prose(row):
        return text
    near = [*texts[max(0, index - 2) : index], *texts[index + 1 : index + 3]]
    column = len(re.split("[,;]", row))
    if in_table and any(_has_mark_from(other, column) for other in near):
        return text  # The word is inside the picture, where it must be reported.
    return text if set(marks[1:]).isdisjoint("".join(near)) else row


def _has_mark_from(text: str, column: int) -> bool:
    """Return whether a line of CSV has a single mark in this column or a later one."""
    return any(len(field.strip(' "')) == 1 for field in re.split("[,;]", text)[column:])


def _value(label: str) -> int:
    return int(label) if label.isdigit() else _FAR_FROM_NUMBERS + ord(label.lower())


def _count_by_one(labels: Sequence[str]) -> bool:
    """Return whether labels go up or down by one. They may go from 9 to 0; 0 and 1 are too few."""
    steps = {_value(second) - _value(first) for first, second in pairwise(labels)}
    return steps in ({1}, {-1}, {1, -9}) and not set(labels) <= {"0", "1"}


def _counting_runs(labels: list[re.Match[str] | None]) -> Iterator[_Run]:
    """Find the runs of rows whose labels count. `labels` has the possible label of each line."""
    runs: list[_Run] = []
    for index, label in enumerate(labels):
        if label is None or _labels_columns(label.string):
            continue
        if is_prose(label.string[: label.start()] + label.string[label.end() :]):
            continue
        if not runs or index - 1 not in runs[-1]:
            runs.append({})
        runs[-1][index] = label
    for run in runs:
        has_rows = any(label.string.replace(label[0], "", 1).strip() for label in run.values())
        if has_rows and _count_by_one([label["label"] for label in run.values()]):
            yield run


def _labels_columns(text: str) -> bool:
    """Return whether a line is three or more column labels, perhaps after a word in the corner."""
    if not re.search(r"[2-9b-wB-W]", text):
        return False
    words = re.findall(r'[^\s,;"]+', text)
    if len(words) == 1:
        words = list(words[0])
    elif len(words) > 3 and not _are_labels(words[:3]):
        words = words[1:]
    return len(words) > 2 and _are_labels(words)


def _are_labels(words: list[str]) -> bool:
    return all(re.fullmatch(r"[0-9]{1,3}|[A-Za-z]", word) for word in words) and _count_by_one(
        words
    )
