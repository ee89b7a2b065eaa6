# Cases for promtool, on the rules that the chart renders for release podgc in namespace ops.
rule_files: [rules.yaml]
evaluation_interval: 1m
tests:
  - name: all is well
    interval: 1m
    input_series:
      - {series: 'podgc_last_success_timestamp_seconds{job="ops/podgc"}', values: 0+60x200}
      - {series: 'podgc_policy_valid{job="ops/podgc"}', values: 1+0x200}
      - {series: 'podgc_brakes_total{job="ops/podgc",rule="loops"}', values: 0+0x200}
      - {series: 'podgc_policy_valid{job="other/podgc"}', values: 0+0x200}
    alert_rule_test:
      - {eval_time: 3h, alertname: PodgcNoGoodPass}
      - {eval_time: 3h, alertname: PodgcPolicyInvalid}
      - {eval_time: 3h, alertname: PodgcBrake}
  - name: passes fail, and the policy is broken
    interval: 1m
    input_series:
      - {series: 'podgc_last_success_timestamp_seconds{job="ops/podgc"}', values: 0+0x200}
      - {series: 'podgc_policy_valid{job="ops/podgc"}', values: 1+0x9 0+0x100}
    alert_rule_test:
      - {eval_time: 70m, alertname: PodgcNoGoodPass}
      - eval_time: 80m
        alertname: PodgcNoGoodPass
        exp_alerts: &stale
          - exp_labels: {job: ops/podgc, severity: warning}
            exp_annotations: {summary: podgc has had no good pass for too long.}
      - {eval_time: 12m, alertname: PodgcPolicyInvalid}
      - eval_time: 16m
        alertname: PodgcPolicyInvalid
        exp_alerts:
          - exp_labels: {job: ops/podgc, severity: warning}
            exp_annotations: {summary: "podgc's policy is invalid, and the last good one goes on."}
  - name: podgc is gone
    interval: 1m
    input_series: []
    alert_rule_test:
      - {eval_time: 20m, alertname: PodgcNoGoodPass, exp_alerts: *stale}
  - name: a brake holds once
    interval: 1m
    input_series:
      - {series: 'podgc_brakes_total{job="ops/podgc",rule="loops"}', values: 0+0x69 1+0x200}
    alert_rule_test:
      - {eval_time: 65m, alertname: PodgcBrake}
      - eval_time: 75m
        alertname: PodgcBrake
        exp_alerts: &braked
          - exp_labels: {job: ops/podgc, rule: loops, severity: warning}
            exp_annotations: {summary: "A rule's brake holds its live pods, so something larger is wrong."}
      - {eval_time: 140m, alertname: PodgcBrake}
  - name: a brake holds before the first scrape
    interval: 1m
    input_series:
      - {series: 'podgc_brakes_total{job="ops/podgc",rule="loops"}', values: 1+0x200}
    alert_rule_test:
      - {eval_time: 5m, alertname: PodgcBrake, exp_alerts: *braked}
      - {eval_time: 70m, alertname: PodgcBrake}
