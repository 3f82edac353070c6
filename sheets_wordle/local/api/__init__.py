"""The REST calls of Sheets and Drive, and the delays, quota and faults in front of them.

What a call means is kept apart from what can go wrong on its way. `routes` says which method a
request is, and `service` carries it out, at once and without fail. `gateway` stands in front: it
waits as Google would, and asks `faults` whether this call fails. A fault may replace the reply of
a call that did take effect, which is the case that a client finds hardest.
"""
