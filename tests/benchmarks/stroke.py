"""How soon a stroke shows on a 15×15 board, with the engine idle and with it busy."""

import json

from benchmarks.runner import drive_chromium, percentile
from pathpairs import worker

FRAME_MS = 1000 / 60


def main() -> None:
    *_, reply = worker.run(json.dumps({"op": "boards.generate", "params": {"size": [15, 15], "seed": 1}}))
    print("Milliseconds of work for each pointer event: the page's script, then layout and paint.")
    print("engine  event     count  script  median    95%  worst  in the next frame")
    for run in drive_chromium("stroke.js", json.loads(reply)["result"]):
        for kind in ("move", "release"):
            samples = [sample for sample in run["samples"] if sample["kind"] == kind]
            times = [sample["ms"] for sample in samples]
            shown = sum(sample["shown"] for sample in samples)
            script = percentile([sample["script"] for sample in samples], 50)
            figures = f"{percentile(times, 50):8.1f}{percentile(times, 95):7.1f}{max(times):7.1f}"
            print(f"{run['engine']:8}{kind:9}{len(times):6}{script:8.1f}{figures}  {shown} of {len(times)}")
    print(f"A frame lasts {FRAME_MS:.1f} ms. The script column is its median share.")


if __name__ == "__main__":
    main()
