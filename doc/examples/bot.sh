#!/bin/sh
# A bot for every game of bones: it makes the first legal move.
while read -r word rest; do
    case $word in
    bones) echo 'ready First' ;;
    legal) first=${rest%%,*} ;;
    go) echo "$first" ;;
    quit) exit ;;
    esac
done
