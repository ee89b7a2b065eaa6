package catalog_test

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/catalog"
	"github.com/podgc/kubectl-podgc/pkg/selector"
)

// declared finds the values of all constants of the named type, in the selector and the catalog.
func declared(t *testing.T, typeName string) (values []string) {
	t.Helper()
	own, ownErr := filepath.Glob("*.go")
	public, publicErr := filepath.Glob("../../../selector/*.go")
	if err := errors.Join(ownErr, publicErr); err != nil {
		t.Fatal(err)
	}
	for _, path := range append(own, public...) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, isValue := node.(*ast.ValueSpec); isValue && len(spec.Values) == 1 && spec.Type != nil && strings.TrimPrefix(types.ExprString(spec.Type), "selector.") == typeName {
				values = append(values, strings.Trim(types.ExprString(spec.Values[0]), `"`))
			}
		}
	}
	if len(values) == 0 {
		t.Fatalf("no constant of type %s was found", typeName)
	}
	return values
}

func TestEveryConstantHasAFullRow(t *testing.T) {
	for _, reason := range declared(t, "Reason") {
		if row := catalog.ReasonRow(selector.Reason(reason)); slices.Contains([]string{row.Definition, row.Meaning, row.WhyLeft, row.Prevention}, "") {
			t.Errorf("the reason %s has no full row", reason)
		}
	}
	for _, hold := range declared(t, "Hold") {
		if row := catalog.HoldRow(selector.Hold(hold)); row.Risk == "" || row.Definition == "" {
			t.Errorf("the hold %s has no full row", hold)
		}
	}
}
