from django import forms

LONGEST_LINE = 2000


class SayForm(forms.Form):
    line = forms.CharField(label="Message", max_length=LONGEST_LINE)
