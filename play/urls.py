from django.urls import path

from play.views import desk, joining, party

site = [
    path("join/<slug:token>/", joining.join, name="join"),
    path("join/<slug:token>/again/", joining.claim_seat, name="claim-seat"),
    path("join/<slug:token>/waiting/", joining.await_seat, name="await-seat"),
]

table = [
    path("", party.table, name="table"),
    path("party/", party.party, name="party"),
    path("dashboard/", party.dashboard, name="dashboard"),
    path("desk/", desk.desk, name="desk"),
    path("desk/<int:spell_id>/", desk.rewrite, name="rewrite-side"),
    path("desk/<int:spell_id>/field/", desk.write, name="write-side"),
    path("desk/<int:spell_id>/seal/", desk.seal, name="seal"),
    path("desk/<int:spell_id>/waive/", desk.waive, name="waive"),
    path("desk/<int:spell_id>/show/", desk.show, name="show-side"),
]
