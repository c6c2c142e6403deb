from django.contrib.auth.models import Group, User
from django.test import Client


def staff_client(name, *groups):
    """A signed-in client; its account is `client.user`."""
    client = Client()
    client.user = User.objects.create_user(name, password="a long enough password", is_staff=True)
    client.user.groups.set([Group.objects.get(name=group) for group in groups])
    client.force_login(client.user)
    return client
