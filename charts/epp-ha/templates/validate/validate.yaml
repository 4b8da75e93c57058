{{- /*
Every rule that needs a reason or spans keys. values.schema.json checks shape; the rules that keep one
leader are all here, because --skip-schema-validation exists. Helm renders the deepest templates first, in
reverse order of name, so this one runs before any other reads a value. It renders nothing.
*/ -}}
{{- range list "nulls" "mode" "elector" "failover" "image" "flags" "config" "plugins" "labels" "env" "pod" "resources" "objects" "siblings" -}}
  {{- $_ := include (print "epp-ha.validate." .) $ -}}
{{- end -}}
