// For requests that an HTTP client would correct or refuse to send.
import { once } from 'node:events'
import { connect } from 'node:net'
import type { Roost } from './roost'

export async function openConnection(roost: Roost) {
  const socket = connect(roost.port, '127.0.0.1')
  const connection = {
    socket,
    received: '',
    closed: new Promise((resolve) => socket.once('close', resolve)),
  }
  socket.on('data', (chunk) => (connection.received += chunk))
  // A reset is one of the ways in which a server may close.
  socket.on('error', () => socket.destroy())
  await once(socket, 'connect')
  return connection
}

export function requestHead(...lines: string[]) {
  return `${lines.join('\r\n')}\r\n\r\n`
}

/** Sends one request as written, and gives the whole answer. */
export async function sendRaw(roost: Roost, lines: string[], body = '') {
  const connection = await openConnection(roost)
  connection.socket.write(requestHead(...lines, 'Connection: close') + body)
  await connection.closed
  return { status: Number(connection.received.split(' ')[1]), text: connection.received }
}
