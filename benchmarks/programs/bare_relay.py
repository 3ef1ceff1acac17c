"""The least that a table's server could do: pass each message on to all four sockets."""

import asyncio
import socket
from collections import defaultdict

from aiohttp import web

tables: dict[str, list[web.WebSocketResponse]] = defaultdict(list)


async def relay(request: web.Request) -> web.WebSocketResponse:
    page = web.WebSocketResponse(compress=False)
    await page.prepare(request)
    table = tables[request.query["table"]]
    table.append(page)
    async for message in page:
        for each in table:
            await each.send_str(message.data)
    return page


async def main() -> None:
    app = web.Application()
    app.add_routes([web.get("/ws", relay)])
    await (runner := web.AppRunner(app, access_log=None)).setup()
    listener = socket.create_server(("127.0.0.1", 0))
    await web.SockSite(runner, listener).start()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    await asyncio.Event().wait()


asyncio.run(main())
