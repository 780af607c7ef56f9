"""The pages, and the frame that each is set in."""

import os
import re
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
    """The folder in web/pages/ with its page.html, page.css and main.js."""
    tab: str
    title: str
    description: str
    late: str | None = None
    """A script in its folder that most visits never need, fetched on demand by web/common/late-script.js."""


PAGES = (
    Page(
        "index",
        "play",
        "Path Pairs",
        "Path Pairs",
        "Join each pair of letters and cover the board. A calm Numberlink game "
        "with a daily challenge, hundreds of levels and hints that explain.",
        late="more-boards.js",
    ),
    Page(
        "solver",
        "solver",
        "Solver",
        "Numberlink solver · Path Pairs",
        "Stuck on a Numberlink puzzle? Open a screenshot, and get one hint, one path or the whole answer.",
    ),
    Page(
        "workshop",
        "workshop",
        "Workshop",
        "Numberlink workshop · Path Pairs",
        "Set your own Numberlink puzzles: draw one, make it unique, have it rated and print it.",
    ),
    Page("trail", "trail", "Trail", "Trail · Path Pairs", "Walk every path of a park exactly once."),
    Page(
        "print",
        "print",
        "Print",
        "Print a worksheet · Path Pairs",
        "Make a worksheet or a book of fresh Path Pairs or Trail puzzles, with answers.",
    ),
)


def bundle_pages(data: Mapping[str, object]) -> dict[str, str]:
    """NAME.js and NAME.css for each page, the late scripts, and shell.css."""
    scripts = {f"{page.name}.js": WEB / "pages" / page.folder / "main.js" for page in PAGES}
    styles = {f"{page.name}.css": WEB / "pages" / page.folder / "page.css" for page in PAGES}
    late = {page.late: WEB / "pages" / page.folder / page.late for page in PAGES if page.late}
    return bundle({**scripts, **styles, **late, "shell.css": WEB / "shell/styles/shell.css"}, data)


def late_script_tag(page: Page, paths: Mapping[str, str]) -> str:
    """Tells a page of the site where its late script is."""
    return f'\n<meta name="late-script" content="{paths[page.late]}">' if page.late else ""


def whole_script(page: Page, bundles: Mapping[str, str]) -> str:
    """For the single file, which can fetch nothing."""
    return (bundles[page.late] if page.late else "") + bundles[f"{page.name}.js"]


def sources() -> list[Path]:
    """All that the HTML is made from."""
    frame = [WEB / "shell" / name for name in ("document.html", "frame.html", "icons.svg")]
    return [TOOLS, *frame, *sorted(WEB.glob("pages/*/*.html")), *sorted(WEB.glob("numberlink/**/*.html"))]


def body(page: Page) -> str:
    """In the markup, `<icon NAME>` stands for one of icons.svg, and `<include PATH>` for a file in web/."""
    tabs = "".join(
        f'<a href="{other.name}.html"{" aria-current=page" if other is page else ""}>{other.tab}</a>'
        for other in PAGES
    )
    markup = Template(read(WEB / "shell/frame.html")).substitute(
        icons=read(WEB / "shell/icons.svg"),
        tabs=tabs,
        content=read(WEB / "pages" / page.folder / "page.html"),
    )
    markup = re.sub(r"<include (\S+)>", lambda tag: read(WEB / tag[1]), markup)
    return re.sub(
        r"<icon (\w+)>", r'<svg class="icon" aria-hidden="true"><use href="#icon-\1"/></svg>', markup
    )


def document(page: Page, policy: Mapping[str, str], marker: str, head: str, content: str) -> str:
    """A whole HTML file. `marker` is an attribute for its <html>."""
    return Template(read(WEB / "shell/document.html")).substitute(
        title=escape(page.title),
        description=escape(page.description),
        picture=escape(_preview_picture()),
        policy="; ".join(f"{directive} {sources}" for directive, sources in policy.items()),
        marker=marker,
        head=head,
        body=content,
    )


def _preview_picture() -> str:
    """Some chat apps need its full address, which only whoever hosts the site knows."""
    site = os.environ.get("PATHPAIRS_SITE_URL", "")
    return f"{site.rstrip('/')}/icons/icon-512.png" if site else "icons/icon-512.png"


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
