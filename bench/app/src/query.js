class Query {
  constructor(parts) {
    this.parts = parts
  }
  with(changes) {
    return new Query({ ...this.parts, ...changes })
  }
  select(...columns) {
    return this.with({ columns: [...this.parts.columns, ...columns] })
  }
  join(table) {
    return this.with({ joins: [...this.parts.joins, table] })
  }
  where(column, value) {
    return this.with({ wheres: [...this.parts.wheres, [column, value]] })
  }
  orderBy(column) {
    return this.with({ order: [...this.parts.order, column] })
  }
  limit(limit) {
    return this.with({ limit })
  }
  offset(offset) {
    return this.with({ offset })
  }
  count() {
    return this.with({ columns: ['count(*)'], order: [] })
  }
  toSql() {
    const { table, columns, joins, wheres, order, limit, offset } = this.parts
    const conditions = wheres.map(([column, value]) =>
      value === null ? `${column} is null` : `${column} = ?`,
    )
    return [
      `select ${columns.join(', ') || '*'} from ${table}`,
      ...joins.map((other) => `join ${other}`),
      conditions.length > 0 && `where ${conditions.join(' and ')}`,
      order.length > 0 && `order by ${order.join(', ')}`,
      limit !== undefined && `limit ${limit}`,
      offset !== undefined && `offset ${offset}`,
    ]
      .filter(Boolean)
      .join(' ')
  }
}

export const from = (table) => new Query({ table, columns: [], joins: [], wheres: [], order: [] })
