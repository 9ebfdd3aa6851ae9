"""The service, on a thread and a port of its own."""

import socket
import threading
import time

import uvicorn

from api.app import create_app


class Service:
    """Each start makes a new app at the same address. A stop cuts the connections that are open."""

    port = 0

    @property
    def address(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        config = uvicorn.Config(
            create_app(), log_level="warning", log_config=None, timeout_graceful_shutdown=0
        )
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port, self.server = listener.getsockname()[1], uvicorn.Server(config)
        self.thread = threading.Thread(target=self.server.run, args=([listener],), daemon=True)
        self.thread.start()
        while not self.server.started:
            assert self.thread.is_alive(), "The service did not start."
            time.sleep(0.05)

    def stop(self):
        self.server.should_exit = True
        self.thread.join(30)
