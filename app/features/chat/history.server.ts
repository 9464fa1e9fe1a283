// These functions give conversations as staff read them.
import { and, desc, eq, getTableColumns, gt, inArray, lte, or, type SQL, sql } from 'drizzle-orm'
import { EVERYTHING, type LongList, type Range, readWhole, type Slice } from '~/lib/paging'
import { ADMIN_PATHS, withQuery } from '~/lib/paths'
import { phoneDigits } from '~/lib/phone'
import { phoneKeys } from '~/lib/phone-key.server'
import { containsText } from '~db/conditions'
import { db, prepared } from '~db/connection'
import { idsOf, isAmong, longList } from '~db/long-lists'
import { chatDevices, type ChatMessageRow, chatMessages, chatUsers, openQuestions } from '~db/schema/chat'

const MESSAGES_PER_PAGE = 100

const { phoneKey, ...userColumns } = getTableColumns(chatUsers)
const { browserKey, userId: deviceUserId, ...deviceColumns } = getTableColumns(chatDevices)

export type ChatUser = Omit<typeof chatUsers.$inferSelect, 'phoneKey'>
export type ListedChatUser = ChatUser & { messageCount: number; deviceCount: number }
export type ChatDevice = Omit<typeof chatDevices.$inferSelect, 'browserKey' | 'userId'>
export type ChatMessage = Pick<
  ChatMessageRow,
  | 'id'
  | 'role'
  | 'content'
  | 'deviceId'
  | 'answerer'
  | 'sources'
  | 'action'
  | 'enquiryId'
  | 'outcome'
  | 'suggestions'
  | 'subject'
  | 'isHelpful'
> & { timestamp: string; isOtherDevice: boolean; isUnanswered: boolean }

/** This is one page of messages, with the ids that the pages before and after it end at. */
export type Conversation = {
  user: ChatUser
  otherDevices: ChatDevice[]
  messages: ChatMessage[]
  earlierUntil?: number
  laterUntil?: number
}

/** A chat user is known by the first number that they gave. Only a long field, or one with a slash, holds more. */
function chatUserHasPhone(keys: string[]): SQL | undefined {
  const { mobileNumber } = chatUsers
  return or(
    inArray(phoneKey, keys),
    sql`((length(${mobileNumber}) > 16 or instr(${mobileNumber}, '/'))
      and exists (select 1 from json_each(phone_keys(${mobileNumber})) where ${inArray(sql`value`, keys)}))`,
  )
}

export function listChatUsersWithPhone(keys: string[]): ListedChatUser[] {
  return keys.length === 0 ? [] : [...streamUsersWhere(chatUserHasPhone(keys), EVERYTHING).items]
}

const LAST_VISITOR_FIRST = [desc(chatUsers.lastVisitAt), desc(chatUsers.id)]

const usersAmong = prepared(() =>
  db()
    .select({
      ...userColumns,
      messageCount: db().$count(chatMessages, eq(chatMessages.userId, chatUsers.id)),
      deviceCount: db().$count(chatDevices, eq(deviceUserId, chatUsers.id)),
    })
    .from(chatUsers)
    .where(isAmong(chatUsers.id))
    .prepare(),
)

function streamUsersWhere(matches: SQL | undefined, range: Range): LongList<ListedChatUser> {
  const ids = db()
    .select({ id: chatUsers.id })
    .from(chatUsers)
    .where(matches)
    .orderBy(...LAST_VISITOR_FIRST)
  return longList(idsOf(ids), range, usersAmong())
}

export function streamChatUsers(search: string, range: Range): LongList<ListedChatUser> {
  const matches = or(
    containsText([chatUsers.name, chatUsers.mobileNumber, chatUsers.location], search),
    phoneDigits(search).length >= 10 ? chatUserHasPhone(phoneKeys(search)) : undefined,
  )
  return streamUsersWhere(matches, range)
}

export function listChatUsers(search: string, range: Range): Slice<ListedChatUser> {
  return readWhole(streamChatUsers(search, range))
}

export function findChatUser(id: number): ChatUser | undefined {
  return db().select(userColumns).from(chatUsers).where(eq(chatUsers.id, id)).get()
}

export function listChatDevices(userId: number): ChatDevice[] {
  return db()
    .select(deviceColumns)
    .from(chatDevices)
    .where(eq(deviceUserId, userId))
    .orderBy(chatDevices.id)
    .all()
}

function messagesWhere(where: SQL | undefined) {
  const { id, role, content, createdAt, deviceId, answerer, sources, action, enquiryId } = chatMessages
  const { outcome, suggestions, subject, isHelpful } = chatMessages
  const isUnanswered = sql`coalesce(${openQuestions.reason} != 'unhelpful', 0)`.mapWith(Boolean)
  const isOtherDevice = sql`coalesce(${chatDevices.isOtherDevice}, 0)`.mapWith(Boolean)
  return db()
    .select({
      ...{ id, role, content, timestamp: createdAt, deviceId, isOtherDevice },
      ...{ answerer, sources, action, enquiryId, isUnanswered, outcome, suggestions, subject, isHelpful },
    })
    .from(chatMessages)
    .leftJoin(chatDevices, eq(chatDevices.id, deviceId))
    .leftJoin(openQuestions, eq(openQuestions.questionId, id))
    .where(where)
}

const messagesAmong = prepared(() => messagesWhere(isAmong(chatMessages.id)).prepare())
const messageIdsOf = prepared(() =>
  db()
    .select({ id: chatMessages.id })
    .from(chatMessages)
    .where(eq(chatMessages.userId, sql.placeholder('userId')))
    .orderBy(chatMessages.id)
    .prepare(),
)

/** Gives the oldest first. */
export function streamChatMessages(userId: number): LongList<ChatMessage> {
  return longList(
    messageIdsOf()
      .all({ userId })
      .map(({ id }) => id),
    EVERYTHING,
    messagesAmong(),
  )
}

export function listChatMessages(userId: number): ChatMessage[] {
  return [...streamChatMessages(userId).items]
}

export function readConversation(
  userId: number,
  untilId = Number.MAX_SAFE_INTEGER,
): Conversation | undefined {
  const user = findChatUser(userId)
  if (!user) return undefined
  const { id } = chatMessages
  const isTheirs = eq(chatMessages.userId, userId)
  const messages = messagesWhere(and(isTheirs, lte(id, untilId)))
    .orderBy(desc(id))
    .limit(MESSAGES_PER_PAGE + 1)
    .all()
    .reverse()
  const earlier = messages.length > MESSAGES_PER_PAGE ? messages.shift() : undefined
  const later = db()
    .select({ id })
    .from(chatMessages)
    .where(and(isTheirs, gt(id, untilId)))
    .orderBy(id)
    .limit(MESSAGES_PER_PAGE)
    .all()
  return {
    user,
    otherDevices: listChatDevices(userId).filter(({ isOtherDevice }) => isOtherDevice),
    messages,
    earlierUntil: earlier?.id,
    laterUntil: later.at(-1)?.id,
  }
}

export function conversationPath(userId: number, untilId: number): string {
  return withQuery(ADMIN_PATHS.chatHistory, { view: userId, until: untilId })
}

/** Gives the conversation that made this enquiry, if one did, up to its latest wish. */
export function conversationPathOf(enquiryId: number): string | undefined {
  const { id, userId } = chatMessages
  const offer = db()
    .select({ id, userId })
    .from(chatMessages)
    .where(eq(chatMessages.enquiryId, enquiryId))
    .orderBy(desc(id))
    .get()
  return offer && conversationPath(offer.userId, offer.id)
}
