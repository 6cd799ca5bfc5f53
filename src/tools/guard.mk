# Finds a file that was given as a goal instead of in ARGS. To make, the file in
# `make judge mine.rs` is up to date: our own programs would be judged, and pass.
# Any other word is left to make, which may have a rule for it.

# $(call SPELLETJES_LATER,goals) gives the goals from the first one that takes ARGS. A path before
# that is no argument, but something to build first, as in `make mine judge`.
SPELLETJES_LATER = $(if $(filter judge submit $(EXERCISES),$(firstword $1)),$1,\
                   $(if $1,$(call SPELLETJES_LATER,$(wordlist 2,$(words $1),$1))))

# A name with spaces arrives as several words, so the start or the end of such a name counts too.
SPELLETJES_PATHS := $(foreach goal,$(call SPELLETJES_LATER,$(MAKECMDGOALS)),\
                    $(if $(realpath $(goal))$(wildcard $(goal)\ * *\ $(goal)),$(goal)))
SPELLETJES_FILES := $(filter %.rs %.py $(SPELLETJES_PATHS),$(MAKECMDGOALS))

# A target may be a path as well: one of ours, or a `name:` in a makefile that includes ours.
SPELLETJES_RULES := $(patsubst %:,%,$(filter %:,$(shell cat $(MAKEFILE_LIST) 2>/dev/null)))
SPELLETJES_STRAY := $(filter-out $(SPELLETJES_TARGETS) $(SPELLETJES_RULES),$(SPELLETJES_FILES))

ifneq ($(SPELLETJES_STRAY),)
include src/tools/refuse.mk
endif
