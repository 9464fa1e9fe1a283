// Conversations as staff read them.
import { count, desc, eq, getTableColumns } from 'drizzle-orm'
import type { Range, Slice } from '~/lib/paging'
import { containsText } from '~db/conditions'
import { db } from '~db/connection'
import { chatMessages, chatUsers } from '~db/schema/chat'

const { phoneKey, ...userColumns } = getTableColumns(chatUsers)

export type ChatUser = Omit<typeof chatUsers.$inferSelect, 'phoneKey'>
export type ChatMessage = { id: number; role: 'user' | 'assistant'; content: string; timestamp: string }

/** The last to visit first. */
export function listChatUsers(
  search: string,
  { offset, limit }: Range,
): Slice<ChatUser & { messageCount: number }> {
  const matches = containsText([chatUsers.name, chatUsers.mobileNumber, chatUsers.location], search)
  const items = db()
    .select({
      ...userColumns,
      messageCount: db().$count(chatMessages, eq(chatMessages.userId, chatUsers.id)),
    })
    .from(chatUsers)
    .where(matches)
    .orderBy(desc(chatUsers.lastVisitAt))
    .limit(limit)
    .offset(offset)
    .all()
  return { items, total: db().select({ total: count() }).from(chatUsers).where(matches).get()?.total ?? 0 }
}

export function findChatUser(id: number): ChatUser | undefined {
  return db().select(userColumns).from(chatUsers).where(eq(chatUsers.id, id)).get()
}

/** Oldest first. */
export function listChatMessages(userId: number): ChatMessage[] {
  const { id, role, content, createdAt } = chatMessages
  return db()
    .select({ id, role, content, timestamp: createdAt })
    .from(chatMessages)
    .where(eq(chatMessages.userId, userId))
    .orderBy(id)
    .all()
}
