# Stops make at the files that guard.mk found, and says what to type instead.

# The words are repeated only if all their characters are plain. Any other would need quotes in a
# command, or might act on the terminal.
PLAIN := a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 \
         A B C D E F G H I J K L M N O P Q R S T U V W X Y Z . / _ -
NOT_PLAIN := $(SPELLETJES_STRAY)
$(foreach character,$(PLAIN),$(eval NOT_PLAIN := $$(subst $(character),,$$(NOT_PLAIN))))
SHOWN := $(if $(strip $(NOT_PLAIN)),,$(SPELLETJES_STRAY))

define NEWLINE


endef

RUST_FILE := $(firstword $(wildcard $(filter %.rs,$(SHOWN))))
ifneq ($(RUST_FILE),)
# A command for the exercise that the call names. If it names none, there is one for each.
NAMED := $(filter $(ARGS) $(basename $(notdir $(MAKECMDGOALS))),$(EXERCISES))
COMMANDS := $(foreach name,$(or $(NAMED),$(EXERCISES)),$(NEWLINE)  make judge ARGS='$(name) $(RUST_FILE)')
ADVICE := A file of your own goes in ARGS, after its exercise:$(COMMANDS)
else
EXAMPLE := $(NEWLINE)  make judge ARGS='risk "my file.rs"'
ADVICE := Arguments go in ARGS, all in one pair of quotes. For example:$(EXAMPLE)
endif

$(error No such target$(if $(SHOWN),: $(SHOWN)).$(NEWLINE)$(ADVICE)$(NEWLINE)make help lists the targets)
