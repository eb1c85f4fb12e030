# The source of deploy/chart/values.schema.json. The generator adds the names of collectors and kinds.
$schema: http://json-schema.org/draft-07/schema#
title: The values of the fleetdrift chart
type: object
additionalProperties: false
# Helm drops a key that is set to null, and these have no meaning when they are absent.
required: [stack, preset, image, replicas, alerts, route, platform, kubePrometheusStack]
properties:
  # These two are for a chart that has this one as a dependency.
  global: {type: object}
  enabled: {type: boolean}
  stack: {enum: [openshift, openshift-platform, kube-prometheus-stack]}
  preset: {enum: [hub, managed]}
  image:
    type: object
    additionalProperties: false
    required: [repository]
    properties:
      repository: {type: string, minLength: 1}
      # A tag such as 1.20 has to be quoted, or YAML makes it the number 1.2.
      tag: {type: string}
      digest: {type: string, pattern: "^([a-z0-9]+:[0-9a-f]+)?$"}
      pullPolicy: {enum: ["", Always, IfNotPresent, Never]}
  imagePullSecrets:
    type: array
    items: {type: object, additionalProperties: false, required: [name], properties: {name: {type: string}}}
  replicas: {type: integer, minimum: 0}
  resources:
    type: object
    additionalProperties: false
    properties:
      requests: &quantities
        type: object
        propertyNames: {pattern: "^(cpu|memory|ephemeral-storage|hugepages-.+|.+/.+)$"}
        additionalProperties: {type: [string, number]}
      limits: *quantities
  nodeSelector: {type: object, additionalProperties: {type: string}}
  tolerations:
    type: array
    items: {type: object, propertyNames: {enum: [key, operator, value, effect, tolerationSeconds]}}
  affinity: {type: object, propertyNames: {enum: [nodeAffinity, podAffinity, podAntiAffinity]}}
  topologySpreadConstraints: {type: array, items: {type: object}}
  priorityClassName: {type: string}
  workloadPartitioning: {type: boolean}
  collectors: {type: object, propertyNames: {enum: [COLLECTORS]}, additionalProperties: {type: boolean}}
  skipKinds: {type: array, items: {enum: [KINDS]}}
  manifestWorks: {type: boolean}
  extraArgs: &texts {type: array, items: {type: string, minLength: 1}}
  checks:
    description: The output of `fleetdrift generate values`.
    type: object
    additionalProperties: false
    dependencies: {files: [rights, rules], rights: [files], rules: [files]}
    properties:
      files: {type: object, additionalProperties: {type: string}}
      rights: {type: array}
      rules: {type: array}
  alerts:
    type: object
    additionalProperties: false
    required: [enabled, compact]
    properties:
      enabled: {type: boolean}
      thresholds:
        type: object
        additionalProperties: {type: string, minLength: 2, pattern: "^([0-9]+y)?([0-9]+w)?([0-9]+d)?([0-9]+h)?([0-9]+m)?([0-9]+s)?$"}
      severities: {type: object, additionalProperties: {enum: [info, warning, critical]}}
      disabled: *texts
      labels: {type: object, propertyNames: {pattern: "^[a-zA-Z][a-zA-Z0-9_]*$"}, additionalProperties: {type: string}}
      cluster: {type: string}
      exporterURL: {type: string, pattern: "^(https?://[^ {]+)?$"}
      compact: {type: boolean}
  onCall:
    type: object
    additionalProperties: false
    properties:
      groups: *texts
  route:
    type: object
    additionalProperties: false
    properties:
      enabled: {type: boolean}
      host: {type: string}
  acmAllowlist: {type: boolean}
  platform:
    type: object
    additionalProperties: false
    required: [discoveryRole]
    properties:
      discoveryRole: {type: string, minLength: 1}
  kubePrometheusStack:
    type: object
    additionalProperties: false
    required: [release, certManager, dashboards]
    properties:
      release: {type: string}
      certManager: {type: boolean}
      dashboards: {type: boolean}
