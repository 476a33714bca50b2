"""The XML edit list that Hudl Sportscode and Nacsport import: a row for each kind of scene and of event."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from touchline.formats.text import one_line, write_text
from touchline.timeline import Event, Scene, Timeline


def write(timeline: Timeline, path: Path) -> None:
    root = Element("file")
    instances = SubElement(root, "ALL_INSTANCES")
    spans: list[Scene | Event] = [*timeline.scenes, *timeline.events]
    lasting = [span for span in spans if round(span.end, 3) > round(span.start, 3)]
    for number, span in enumerate(sorted(lasting, key=lambda span: span.start), 1):
        code, labels = _coded(span)
        instance = _add(
            instances, "instance", ID=str(number), start=f"{span.start:.3f}", end=f"{span.end:.3f}", code=code
        )
        for group, text in labels.items():
            _add(instance, "label", group=group, text=text)
        if span.description:
            SubElement(instance, "free_text").text = one_line(span.description)
    indent(root)
    write_text(path, f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, "unicode")}\n')


def _coded(span: Scene | Event) -> tuple[str, dict[str, str]]:
    """The row's name, and labels by group. Analysts filter on labels, so each has few values."""
    if isinstance(span, Event):
        return span.kind, {"type": "event", "importance": f"{span.importance:.1f}"}
    return span.scene, {"type": "scene", "transition": span.transition, "replay": "yes" if span.replay else "no"}


def _add(parent: Element, tag: str, **children: str) -> Element:
    element = SubElement(parent, tag)
    for name, text in children.items():
        SubElement(element, name).text = one_line(text)
    return element
