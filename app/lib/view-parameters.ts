/** These open a form or a dialog on an admin screen. Any other parameter belongs to its list, such as the search. */
export const VIEW_PARAMETERS = ['action', 'edit', 'delete', 'view', 'question', 'asked']
