package codes_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podgc/kubectl-podgc/pkg/internal/core/cause"
)

func TestEveryCodeHasTheRuleOfADiagnosis(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "codes.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	declared := sets.New[cause.Code]()
	for node := range ast.Preorder(file) {
		if literal, isLiteral := node.(*ast.BasicLit); isLiteral {
			declared.Insert(cause.Code(strings.Trim(literal.Value, `"`)))
		}
	}
	if odd := declared.SymmetricDifference(sets.New(cause.Diagnoses()...)); len(odd) > 0 {
		t.Errorf("these lack a constant or a rule: %v", sets.List(odd))
	}
}
