package output

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
	"github.com/podgc/kubectl-podgc/pkg/internal/core/plan"
	"github.com/podgc/kubectl-podgc/pkg/internal/text"
)

type order func(a, b *plan.Item) int

func by[K cmp.Ordered](key func(*plan.Item) K) order {
	return func(a, b *plan.Item) int { return cmp.Compare(key(a), key(b)) }
}

func orders() map[string]order {
	return map[string]order{
		"context":   by(func(i *plan.Item) string { return i.Context }),
		"namespace": by(func(i *plan.Item) string { return i.Namespace }),
		"name":      by(func(i *plan.Item) string { return i.Name }),
		"node":      by(func(i *plan.Item) string { return i.Node }),
		"owner":     by(func(i *plan.Item) string { return i.Owner.String() }),
		"reason":    by(func(i *plan.Item) string { return string(i.Reason) }),
		"diagnosis": by(func(i *plan.Item) cause.Code { return i.Diagnosis.Code }),
		"removal":   by(func(i *plan.Item) catalog.Removal { return i.Advice.Removal }),
		"detail":    by(func(i *plan.Item) string { return i.Detail }),
		"cause":     by(func(i *plan.Item) string { return i.Cause }),
		"since":     by(func(i *plan.Item) int64 { return i.Since.Unix() }),
		"created":   by(func(i *plan.Item) int64 { return i.Created.Unix() }),
		"restarts":  by(func(i *plan.Item) int32 { return i.Restarts }),
	}
}

// SortKeys are the values of --sort-by.
func SortKeys() []string { return slices.Sorted(maps.Keys(orders())) }

// parseOrder also takes the paths that people know from kubectl, such as .metadata.name.
func parseOrder(key string) (order, error) {
	last := strings.ToLower(strings.Trim(key[strings.LastIndex(key, ".")+1:], "{}"))
	aliases := map[string]string{"": "context", "age": "since", "nodename": "node", "creationtimestamp": "created", "restartcount": "restarts"}
	if chosen, known := orders()[cmp.Or(aliases[last], last)]; known {
		return chosen, nil
	}
	return nil, fmt.Errorf("cannot sort by %q; --sort-by takes %s", key, text.Or(SortKeys()))
}

// Sorted puts the items in the order that the user has asked for.
func (f Format) Sorted(items []*plan.Item) []*plan.Item {
	return slices.SortedFunc(slices.Values(items), func(a, b *plan.Item) int {
		return cmp.Or(f.order(a, b),
			cmp.Compare(a.Context, b.Context), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
}
