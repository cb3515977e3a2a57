"""Serves a folder on loopback, and misbehaves under a few paths."""

import contextlib
import functools
import http.server
import sys
import time

HEAD = b"HTTP/1.0 200 OK\r\n"

# What it sends first, what it then repeats, and the pause between.
MISCHIEF = {
    "headers": (HEAD, b"Again: and again\r\n", 0),
    "body": (HEAD + b"\r\n", bytes(1000), 0),
    "trickle": (HEAD + b"\r\n", b"a", 0.01),
    "noise": (b"SSH-2.0\r\n", b"", 0),
}


class Handler(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        mischief = MISCHIEF.get(self.path.split("/")[1])
        if mischief is None:
            super().do_GET()
            return
        first, repeated, pause = mischief
        with contextlib.suppress(ConnectionError):
            self.wfile.write(first)
            for _ in range(2000):
                self.wfile.write(repeated)
                time.sleep(pause)


with http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=sys.argv[1])) as server:
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
