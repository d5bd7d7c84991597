from django.urls import path

from play.encounters import attack_views, creature_views, views

in_a_campaign = [
    path("encounter/plan/", views.plan, name="plan"),
    path("encounter/plan-for-foes/", views.plan_for_the_foes, name="plan-for-foes"),
    path("encounter/count/", views.count, name="count"),
    path("fight/", views.fight, name="fight"),
    path("encounter/", views.encounter, name="encounter"),
    path("encounter/next/", views.next_round, name="next-round"),
    path("encounter/end/", views.end, name="end-encounter"),
    path("encounter/add/", creature_views.add_creatures, name="add-creatures"),
    path("encounter/reveal/", creature_views.reveal, name="reveal-foes"),
    path("encounter/saved/<int:saved_id>/forget/", creature_views.forget_creature, name="forget-creature"),
    path("creatures/<slug:creature_uid>/", creature_views.creature, name="creature"),
    path("creatures/<slug:creature_uid>/field/", creature_views.save_field, name="creature-field"),
    path("creatures/<slug:creature_uid>/harm/", creature_views.harm, name="harm-creature"),
    path("creatures/<slug:creature_uid>/remove/", creature_views.remove, name="remove-creature"),
    path("creatures/<slug:creature_uid>/aim/", attack_views.aim, name="aim"),
    path("creatures/<slug:creature_uid>/attack/", attack_views.creature_attack, name="creature-attack"),
    path("items/<int:item_id>/attack/", attack_views.attack, name="attack"),
    path("feed/<slug:uid>/victims/", attack_views.choose_victim, name="choose-victim"),
    path("feed/<slug:uid>/apply/", attack_views.apply_damage, name="apply-damage"),
]
