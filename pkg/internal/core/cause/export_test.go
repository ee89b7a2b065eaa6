package cause

// NewTracerOf goes by these rules.
func NewTracerOf(rules []Rule) *Tracer { return newTracer(newTable(rules)) }
