"""The labeller over HTTP, for this machine's own browser only."""

import logging
import mimetypes
import re
import socket
from io import BytesIO
from typing import Any

from flask import Flask, Response, abort, jsonify, render_template, request, send_file
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from touchline.errors import TouchlineError
from touchline.formats.text import one_line
from touchline.web.label.desk import Desk
from touchline.web.label.footage import Footage, picture, piece
from touchline.web.label.store import ConflictError

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8417  # Taken when it is free, so that an open tab finds a restarted server.
LOCAL_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)  # Any port: it may be forwarded by SSH.
LARGEST_REQUEST = 4 * 2**20  # Bytes: the names of 100,000 rows.
KEEP_SECONDS = 24 * 3600  # In the browser's cache, for frames and pieces.
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; media-src 'self' blob:; "
    "frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def listen(desk: Desk, port: int | None) -> BaseWSGIServer:
    """A server bound to loopback, ready for `serve_forever`. Port 0 is any free one."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    try:
        bound = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(desk, 0)
        raise TouchlineError(f"port {port} is taken or not allowed: give another, or --port 0") from error
    with bound:
        return make_server(LOOPBACK, bound.getsockname()[1], create_app(desk), threaded=True, fd=bound.fileno())


def create_app(desk: Desk) -> Flask:
    mimetypes.add_type("text/javascript", ".js")  # Windows may say otherwise, and browsers then refuse the modules.
    app = Flask("touchline.web")
    app.config["MAX_CONTENT_LENGTH"] = LARGEST_REQUEST
    app.before_request(_refuse_other_sites)
    app.after_request(_protect)
    app.register_error_handler(TouchlineError, _explain)
    app.register_error_handler(HTTPException, _explain)
    first = desk.first_unfinished()
    desk.view(first)  # Sets the model to work before the page asks.

    def given(key: str) -> Footage:
        return desk.videos.get(key) or abort(404, "This server was not given that video. Reload the page.")

    @app.get("/")
    def page() -> str:
        return render_template("label.html", file=one_line(desk.store.path.name), keys=desk.videos, first=first.key)

    @app.get("/videos/<key>")
    def view(key: str) -> dict[str, Any]:
        return desk.view(given(key), request.args.get("known", ""))

    @app.post("/videos/<key>")
    def edit(key: str) -> dict[str, Any]:
        match request.get_json():
            case {"action": str(action), "ids": list(ids), **rest}:
                return desk.edit(given(key), action, list(map(str, ids)), rest.get("value"))
        raise TouchlineError("a change needs an action and the ids of its rows")

    @app.get("/videos/<key>/times")
    def times(key: str) -> list[float]:
        return given(key).times

    @app.get("/videos/<key>/file")
    def file(key: str) -> Response:
        path = given(key).path
        if not path.is_file():
            abort(404, f"{path.name} has been moved or deleted.")
        # Browsers tell containers by their content. A type guessed from `.ts` would not even be a video's.
        return send_file(path, "video/mp4", download_name="video", etag=False)

    @app.get("/videos/<key>/frame")
    def frame(key: str) -> Response:
        jpeg = picture(given(key), request.args.get("time", -1.0, float), request.args.get("width", 0, int))
        return send_file(BytesIO(jpeg), "image/jpeg", max_age=KEEP_SECONDS)

    @app.get("/videos/<key>/clip")
    def clip(key: str) -> Response:
        mp4 = piece(given(key), request.args.get("start", 0.0, float), request.args.get("end", 0.0, float))
        return send_file(BytesIO(mp4), "video/mp4", max_age=KEEP_SECONDS)

    return app


def _refuse_other_sites() -> None:
    """Host stops a foreign name that resolves to loopback. Origin and Sec-Fetch-Site stop other sites' pages."""
    host = request.headers.get("Host", "")
    own = f"http://{host}"
    follows_link = request.path == "/" and request.headers.get("Sec-Fetch-Dest") == "document"
    from_here = request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
    if not LOCAL_HOST.fullmatch(host) or request.headers.get("Origin", own) != own or not (from_here or follows_link):
        abort(403, "touchline label answers only its own page, at 127.0.0.1 or localhost.")


def _protect(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _explain(error: TouchlineError | HTTPException) -> tuple[Response, int]:
    if isinstance(error, HTTPException):
        return jsonify(error=error.description), error.code or 500
    return jsonify(error=str(error)), 409 if isinstance(error, ConflictError) else 400
