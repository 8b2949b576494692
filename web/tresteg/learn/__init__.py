"""One child: what is asked, what is kept of the answers, and all that is derived from them."""
