# A magical girl for Don't Lose Your Soulgem. Any answer left out prints as a blank.
game: soulgem
format: 1
name: Koharu Hatano
player: ""
# guardian, prodigy, wallflower, keeper, seeker or rebel puts that emblem on her contract.
playbook: guardian
# A built-in face, or a picture file beside this one.
portrait: harbour
concept: A ferry pilot's daughter
life: I sell tickets before school and watch the weather all through it.
wish: That our boat would never sink.
surface: A captain's cap and a voice that carries.
beneath: Three other boats have gone down since, on calm days.
hopes: To enjoy a storm from indoors.
response: I say that the forecast is fine, and go below.
# She has 3 response boxes to share between these two.
hate: 1
horror: 2
power: I throw rings of light that keep anything afloat, even in air.
magic_name: Lifebuoy
# One for each other girl at the table.
ties:
  - name: Hikari Aizuri
    bond: She painted me once, and I looked frightened.
# What has been ticked in play.
tracks:
  hate: 0
  horror: 0
  physical: 0
  permanent_magic: 0
