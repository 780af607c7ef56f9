"""The pages, and the frame that each is set in."""

from collections.abc import Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from string import Template

from tools.bundling import bundle
from tools.project import TOOLS, WEB, read


@dataclass(frozen=True)
class Page:
    name: str
    """Its HTML file, without the suffix."""
    folder: str
    """The folder in web/ with its page.html, page.css and main.js."""
    tab: str
    title: str
    description: str


PAGES = (
    Page(
        "index",
        "play",
        "Path Pairs",
        "Path Pairs",
        "Join each pair of letters and cover the board. A calm Numberlink game with hints that explain.",
    ),
    Page(
        "solver",
        "solver",
        "Solver",
        "Numberlink solver · Path Pairs",
        "Enter any Numberlink puzzle and learn whether it has one solution, several or none.",
    ),
    Page("trail", "trail", "Trail", "Trail · Path Pairs", "Walk every path of a park exactly once."),
    Page(
        "print",
        "print",
        "Print",
        "Print a worksheet · Path Pairs",
        "Make a worksheet of fresh Path Pairs or Trail puzzles, with answers.",
    ),
)


def bundle_pages(data: Mapping[str, object]) -> dict[str, str]:
    """NAME.js and NAME.css for each page, and shell.css."""
    scripts = {f"{page.name}.js": WEB / page.folder / "main.js" for page in PAGES}
    styles = {f"{page.name}.css": WEB / page.folder / "page.css" for page in PAGES}
    return bundle({**scripts, **styles, "shell.css": WEB / "shell/styles/shell.css"}, data)


def sources() -> list[Path]:
    """All that the HTML is made from."""
    frame = [WEB / "shell" / name for name in ("document.html", "frame.html", "icons.svg")]
    return [TOOLS, *frame, *(WEB / page.folder / "page.html" for page in PAGES)]


def body(page: Page) -> str:
    tabs = "".join(
        f'<a href="{other.name}.html"{" aria-current=page" if other is page else ""}>{other.tab}</a>'
        for other in PAGES
    )
    return Template(read(WEB / "shell/frame.html")).substitute(
        icons=read(WEB / "shell/icons.svg"), tabs=tabs, content=read(WEB / page.folder / "page.html")
    )


def document(page: Page, policy: Mapping[str, str], marker: str, head: str, content: str) -> str:
    """A whole HTML file. `marker` is an attribute for its <html>."""
    return Template(read(WEB / "shell/document.html")).substitute(
        title=escape(page.title),
        description=escape(page.description),
        policy="; ".join(f"{directive} {sources}" for directive, sources in policy.items()),
        marker=marker,
        head=head,
        body=content,
    )


# A worker started from blob: or data: inherits this policy; one started from a URL would escape it.
POLICY = {
    "default-src": "'none'",
    "script-src": "'self' 'wasm-unsafe-eval'",
    "worker-src": "'self' blob: data:",
    "connect-src": "'self'",
    "style-src": "'self'",
    "img-src": "'self' data: blob:",
    "manifest-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
}
