name: >-
  alder's reinstall is removing the old objects. balsa's has made new ones; until its host boots, its instance still says
  Provisioned=True. cork's is done and it has rejoined. cypress failed, and is being deleted to start again.
objectFiles: [objects.yaml]
at: 2026-09-14T12:00:00Z
states:
  cluster_install_disagreement: ok
  cluster_install_stalled: ok
  cluster_import_stalled: ok
  cluster_power_state_stuck: ok
  cluster_deletion_stuck: ok
findings: []
