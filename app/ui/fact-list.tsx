import type { ReactElement, ReactNode } from 'react'

type FactListProps = { facts: readonly (readonly [label: string, value: ReactNode])[]; className?: string }

export function FactList({ facts, className = '' }: FactListProps): ReactElement {
  return (
    <dl className={`specifications ${className}`.trim()}>
      {facts.map(([label, value], index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
