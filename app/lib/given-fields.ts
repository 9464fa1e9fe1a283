type Given<Fields> = { [Name in keyof Fields]?: Exclude<Fields[Name], undefined> }

/** Without the undefined fields, so that spreading it leaves those as they were. */
export function givenFields<Fields extends object>(fields: Fields | undefined): Given<Fields> {
  return Object.fromEntries(
    Object.entries(fields ?? {}).filter(([, value]) => value !== undefined),
  ) as Given<Fields>
}
