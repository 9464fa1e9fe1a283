import type { ReactElement, ReactNode } from 'react'
import { ADMIN_PATHS } from '~/lib/paths'
import { FormScreen } from '~/ui/admin/form-screen'

type ImportLayoutProps = { title: string; fileName?: string; children: ReactNode }

export function ImportLayout({ title, fileName, children }: ImportLayoutProps): ReactElement {
  return (
    <FormScreen
      title={title}
      detail={fileName}
      exit={fileName ? undefined : { label: 'Back', path: ADMIN_PATHS.products }}
    >
      {children}
    </FormScreen>
  )
}
