from django.urls import URLPattern, URLResolver, include, path

from characters.views import gear, history, loot, roster, sheet, spells, wounds

_item = [
    path("", gear.details, name="item"),
    path("field/", gear.save_field, name="item-field"),
    path("move/", gear.move, name="move-item"),
    path("delete/", gear.delete, name="delete-item"),
    path("give/", loot.give, name="give-item"),
    path("split/", loot.split, name="split-stack"),
    path("use/", gear.use, name="use-item"),
    path("fetch/", gear.fetch, name="fetch-item"),
    path("fetch/cancel/", gear.cancel_fetch, name="cancel-fetch"),
]

_character: list[URLPattern | URLResolver] = [
    path("", sheet.sheet, name="sheet"),
    path("roll/", sheet.roll, name="roll"),
    path("field/", sheet.save_field, name="sheet-field"),
    path("adjust/", sheet.adjust, name="adjust"),
    path("harm/", sheet.harm, name="harm"),
    path("skills/add/", sheet.add_skill, name="add-skill"),
    path("skills/remove/", sheet.remove_skill, name="remove-skill"),
    path("wounds/<int:wound_id>/roll/", wounds.roll, name="roll-wound"),
    path("wounds/<int:wound_id>/keep/", wounds.keep, name="keep-wound"),
    path("wounds/<int:wound_id>/field/", wounds.reword, name="reword-wound"),
    path("wounds/<int:wound_id>/dismiss/", wounds.dismiss, name="dismiss-wound"),
    path("items/add/", gear.add, name="add-item"),
    path("words/add/", spells.add_words, name="add-words"),
    path("words/forget/", spells.forget_word, name="forget-word"),
    path("spells/new/", spells.blank_card, name="blank-card"),
    path("spells/learn/", spells.learn, name="learn-spell"),
    path("spells/<int:spell_id>/forget/", spells.forget, name="forget-spell"),
    path("spells/quote/", spells.quote, name="quote-spell"),
    path("spells/make/", spells.make, name="make-spell"),
    path("spells/<int:spell_id>/field/", spells.reword, name="reword-spell"),
    path("spells/<int:spell_id>/withdraw/", spells.withdraw, name="withdraw-spell"),
    path("spells/<int:spell_id>/cast/", spells.cast, name="cast"),
    path("history/", history.history, name="history"),
    path("manage/", roster.manage, name="manage"),
    path("portrait/", roster.set_portrait, name="set-portrait"),
    path("epitaph/field/", roster.write_epitaph, name="write-epitaph"),
    path("purge/", roster.purge, name="purge-character"),
    path("hand-over/", roster.hand_over, name="hand-over"),
    path("put-away/", roster.put_away, name="put-away"),
    path("bring-back/", roster.bring_back, name="bring-back"),
]

table: list[URLPattern | URLResolver] = [
    path("characters/<int:character_id>/", include(_character)),
    path("items/<int:item_id>/", include(_item)),
    path("stash/", loot.stash, name="stash"),
    path("loot/", loot.rewards, name="rewards"),
    path("loot/find/", loot.find, name="find-loot"),
    path("loot/gold/", loot.give_gold, name="give-gold"),
    path("loot/share/", loot.share_out, name="share-out"),
    path("loot/xp/", loot.award_xp, name="award-xp"),
    path("undo/<slug:change_uid>/", history.undo, name="undo"),
    path("characters/new/", roster.build, name="build"),
    path("characters/roll-ahead/", roster.roll_ahead, name="roll-ahead"),
    path("characters/create/", roster.create, name="create-character"),
]
