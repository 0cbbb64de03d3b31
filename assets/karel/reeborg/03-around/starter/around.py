put()
# Now go round until you meet the token.
