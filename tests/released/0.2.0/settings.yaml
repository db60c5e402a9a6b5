format: 1
microphone: "USB \uB9C8\uC774\uD06C: #2"
muted: true
asr: vosk
asr_model: /opt/models/vosk-ko
lang: ko
theme: light
policy: planned
offers: false
home_assistant: http://homeassistant.local:8123
folder: /home/ann/conversations
geometry: AdnQywADAAA=
panes:
  belief_width: 480
  conversation_width: 300
  conversation_height: 210
