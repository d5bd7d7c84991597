from django import forms


class MoveForm(forms.Form):
    zone = forms.CharField(max_length=20)
    before = forms.IntegerField(required=False)


class JoinForm(forms.Form):
    stack = forms.IntegerField()
