"""Row and column labels: numbers or letters that count up or down along a side of a picture.

Words to the right of the rows go with them.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.formats.lines import TextLine, is_prose

_LABEL = r'"?(?i:row ?|r)?([0-9]{1,3}|[A-Za-z])"?'
_LEFT = re.compile(rf"[\s,;]*+{_LABEL}(?:[:)]|\.(?= )|[,;\t]|(?= |$)|(?<=[0-9])(?![\w\"]))")
_RIGHT = re.compile(rf"(?:[,;\s]|(?<=[.#])(?=[0-9])){_LABEL}[\s,;]*+$")
_NOTE = re.compile(r"(?:\S  |\t| (?:#|//|<-+) ?)\s*+\(?([^\W\d_])(?!\1)[^\W\d_]")
_NOTE_COLUMN = re.compile(r'(?i)(?<=[,;])"?(?!true|false|none|null|nan)[^\W\d_]{2}')


def without_labels(lines: list[TextLine]) -> list[TextLine]:
    """The same lines; one that labels the columns becomes blank."""
    lines = _without_notes(lines)
    texts = [line.text for line in lines]
    for run in _runs([_LEFT.match(text) for text in texts]):
        width = max(label.end() for label in run.values())
        padded = not any(
            label[0][-1] in ",;\t" or label.string[label.end() : width + 1].strip()
            for label in run.values()
        )
        for index, label in run.items():
            texts[index] = label.string[width if padded else label.end() :]
    for run in _runs([_RIGHT.search(text) for text in texts]):
        for index, label in run.items():
            texts[index] = label.string[: label.start()]
    return [
        TextLine(line.number, "" if _is_heading(line.text) else text)
        for line, text in zip(lines, texts, strict=True)
    ]


def _without_notes(lines: list[TextLine]) -> list[TextLine]:
    """A row with words after it would pass for a title. It has the marks of the rows near it."""
    texts, kept = [line.text for line in lines], []
    for index, (number, text) in enumerate(lines):
        column = _NOTE_COLUMN.search(text[:2000])
        if found := column or _NOTE.search(text[:2000]):
            row = text[: found.start() + (-1 if column else 1)]
            near = [*texts[max(0, index - 2) : index], *texts[index + 1 : index + 3]]
            marks = re.sub(r'[\s,;"]', "", row)
            if len(marks) > 2 and len(set(marks)) < 3 and not is_prose(TextLine(0, row)):
                place = len(re.split("[,;]", row))
                inside = column and any(_has_mark(each, place) for each in near)
                text = row if not inside and any(marks[1] in each for each in near) else text
        kept.append(TextLine(number, text))
    return kept


def _has_mark(text: str, column: int) -> bool:
    return any(len(field.strip(' "')) == 1 for field in re.split("[,;]", text)[column:])


def _value(label: str) -> int:
    return int(label) if label.isdigit() else 10_000 + ord(label.lower())


def _counts(labels: Sequence[str]) -> bool:
    """Whether they go up or down by one. Of 0 and 1 alone, that is chance."""
    steps = {_value(b) - _value(a) for a, b in pairwise(labels)}
    return steps in ({1}, {-1}, {1, -9}) and not set(labels) <= {"0", "1"}


def _runs(labels: list[re.Match[str] | None]) -> Iterator[dict[int, re.Match[str]]]:
    """Each stretch of labelled rows, by the index of the line."""
    found = [
        (index, label)
        for index, label in enumerate(labels)
        if label
        and not _is_heading(label.string)
        and not is_prose(TextLine(0, label.string[: label.start()] + label.string[label.end() :]))
    ]
    for _, group in groupby(enumerate(found), lambda each: each[1][0] - each[0]):
        run = dict(item for _, item in group)
        rests = "".join(label.string.replace(label[0], "", 1) for label in run.values())
        if rests.strip() and _counts([label[1] for label in run.values()]):
            yield run


def _is_heading(text: str) -> bool:
    """Whether this labels the columns, perhaps after a corner."""
    if not re.search(r"[2-9b-wB-W]", text):
        return False
    words = re.findall(r'[^\s,;"]+', text)
    if len(words) == 1:
        words = list(words[0])
    elif len(words) > 3 and not _counts_as_heading(words[:3]):
        words = words[1:]
    return len(words) > 2 and _counts_as_heading(words)


def _counts_as_heading(words: list[str]) -> bool:
    return all(re.fullmatch(r"[0-9]{1,3}|[A-Za-z]", word) for word in words) and _counts(words)
