# Written by `remit init`. Python exits with 2 for a missing script, which a harness takes for a refusal.
[ -x /opt/remit/bin/python ] && [ -r /opt/remit/hooks/client.py ] && exec /opt/remit/bin/python -I -S /opt/remit/hooks/client.py "$@"
echo '{"systemMessage": "remit is off: it was moved or removed. Run `remit init` again."}'
