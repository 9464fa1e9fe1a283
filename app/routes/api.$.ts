function endpoint(): Response {
  return Response.json({ message: 'There is no such API call.', errors: {} }, { status: 404 })
}

export { endpoint as loader, endpoint as action }
